// What stands beside the table on a wide screen is a sheet over it on a narrow one.

import { byId, onPress, setAria } from "./dom.js";

const isOpen = () => byId("more").getAttribute("aria-expanded") === "true";

/** @param {boolean} open */
export function openSide(open) {
  if (open === isOpen()) return;
  setAria(byId("more"), "expanded", open);
  byId("stage").classList.toggle("with-side", open);
  byId(open ? "close-side" : "more").focus();
}

onPress("more", () => openSide(true));
onPress("close-side", () => openSide(false));
addEventListener("keydown", (event) => event.key === "Escape" && openSide(false));
// A turned phone may be wide enough to show both.
addEventListener("resize", () => byId("more").offsetParent || openSide(false));

// A part that scrolls says so, for as long as there is more below.
for (const part of document.querySelectorAll(".fades")) {
  const follow = () => {
    // The word itself must not count as more.
    part.classList.remove("has-more");
    part.classList.toggle("has-more", part.scrollHeight - part.scrollTop - part.clientHeight > 4);
  };
  part.addEventListener("scroll", follow);
  // The word at its foot can be pressed.
  part.addEventListener("click", (event) => {
    const { bottom, height } = part.getBoundingClientRect();
    const isOnIt = event instanceof MouseEvent && event.target === part && event.clientY > bottom - 30;
    if (isOnIt) part.scrollBy({ top: height - 40, behavior: "smooth" });
  });
  new ResizeObserver(follow).observe(part);
  new MutationObserver(follow).observe(part, {
    childList: true,
    subtree: true,
    attributeFilter: ["open", "hidden"],
  });
}
