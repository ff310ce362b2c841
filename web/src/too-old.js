// Runs before the modules, in any browser, so it is ES5. Until it finds all that the page needs,
// too-old.css shows only #cannot-run, which is also what a viewer without scripts shows.

(function () {
  // `cargo xtask site` marks its two builds, whose engine runs in the browser.
  var isStatic = document.querySelector("script[data-static]");

  function obstacle() {
    // It came with the oldest Chrome and Safari that will do. Firefox has had it since version 104.
    if (!("findLast" in Array.prototype))
      return (
        "This browser is too old for this page. Update it, or use another device. The page needs at least " +
        "Chrome 97, Edge 97, Firefox 115, Safari 15.4, or iOS 15.4 on an iPhone or iPad."
      );
    if (isStatic && typeof WebAssembly === "undefined")
      return (
        "This page needs WebAssembly, which is turned off in this browser, perhaps by Lockdown Mode. " +
        "Allow it for this page, or use another device."
      );
    return "";
  }

  var message = obstacle();
  if (!message) document.documentElement.setAttribute("data-runs", "");

  // This comes once the document is read, and before any module runs.
  document.addEventListener("readystatechange", function () {
    var notice = document.getElementById("cannot-run");
    if (!notice) return;
    if (!message) return notice.remove();
    notice.textContent = message;
    // Without their elements the modules stop at once, and take no seat in a game that no one sees.
    document.body.textContent = "";
    document.body.appendChild(notice);
  });
})();
