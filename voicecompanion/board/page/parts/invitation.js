// The way in for a guest, which there is only on the network.

import { html } from "../elements/dom.js";

export function invitation(/** @type {Join | null} */ join) {
  if (!join) return null;
  const code = join.code && html("b", {}, `Code ${join.code.slice(0, 3)} ${join.code.slice(3)}`);
  return [
    html("img", { src: "/qr.svg", alt: "QR code that opens this page" }),
    html("figcaption", {}, html("span", {}, "Scan, or open"), html("b", {}, join.address), code),
  ];
}
