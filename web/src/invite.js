// Handing a link on: by the share sheet, by copying, or as a QR code.

import { byId, onPress, typed } from "./dom.js";
import { word } from "./words.js";

const dialog = typed("invite", HTMLDialogElement);
const field = typed("invite-link", HTMLInputElement);
/** What goes with the link that is shown. */
let words = "";

/** @param {string} svg */
export function qrCode(svg) {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", word("page_qr_code"));
  return picture;
}

/** @param {{ title: string, text: string, link: string, code?: string, picture?: string }} invitation */
export function showInvitation({ title, text, link, code = "", picture }) {
  const isLocal = /^(file:|https?:\/\/(localhost|127\.|\[::1\]))/.test(link);
  byId("invite-title").textContent = title;
  byId("invite-text").textContent = text;
  byId("invite-code").textContent = code;
  byId("invite-picture").replaceChildren(...(picture ? [qrCode(picture)] : []));
  byId("invite-note").textContent = isLocal ? word("page_link_is_local") : "";
  // Optional: share.
  byId("invite-share").hidden = !navigator.share;
  [field.value, words] = [link, ""];
  if (!dialog.open) dialog.showModal();
}

export const closeInvitation = () => dialog.close();

/** Over plain HTTP a browser has no clipboard for us, but still copies what is selected. */
export async function copyLink() {
  field.select();
  const isCopied = await (
    navigator.clipboard?.writeText(`${words} ${field.value}`.trim()) ?? Promise.reject()
  ).then(
    () => true,
    () => document.execCommand("copy"),
  );
  byId("invite-copied").textContent = isCopied ? word("page_link_is_copied") : word("page_copy_by_hand");
}

/** @returns {Promise<boolean>} Whether the share sheet opened. */
async function share(url = field.value, text = words) {
  // Optional: share.
  if (!navigator.share) return false;
  return navigator.share({ title: word("page_nim"), url, ...(text && { text }) }).then(
    () => true,
    (error) => error.name === "AbortError",
  );
}

/**
 * By the share sheet, or else by copying.
 * @param {Parameters<typeof showInvitation>[0]} invitation
 * @param {string} message What is sent with the link.
 */
export async function sendLink(invitation, message = "") {
  if (await share(invitation.link, message)) return;
  showInvitation(invitation);
  words = message;
  await copyLink();
}

onPress("invite-copy", copyLink);
onPress("invite-share", () => share());
onPress("invite-close", closeInvitation);
field.onfocus = () => field.select();
dialog.onclose = () => (byId("invite-copied").textContent = "");
addEventListener("hashchange", closeInvitation);
