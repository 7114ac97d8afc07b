// Every piece of text that is too small, cut off, broken in mid-word, or outside its box.
(/** @type {number} */ least) => {
  const faults = /** @type {string[]} */ ([]);
  // These scroll by design: a caption rolls by itself, and the sheet is for what is rare.
  const scrolls = (/** @type {Element} */ box) => box.matches("#said, #heard, #sheet-page");
  const BOXES = "button, form, li, .tag, .hand > span, .facts > div, figure, header";
  const walker = document.createTreeWalker(
    document.querySelectorAll("main")[0],
    NodeFilter.SHOW_TEXT,
  );
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [parent, words] = [node.parentElement, node.nodeValue ?? ""];
    if (!words.trim() || !parent?.checkVisibility({ visibilityProperty: true })) continue;
    if (parent.closest("option")) continue;
    const fault = (/** @type {string} */ what) => faults.push(`${what}: ${words.slice(0, 30)}`);
    const matrix = parent instanceof SVGGraphicsElement && parent.getScreenCTM();
    const size = parseFloat(getComputedStyle(parent).fontSize) * (matrix ? matrix.d : 1);
    if (size < least - 0.05) fault(`${size.toFixed(1)} px`);
    const range = document.createRange();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    // Only a word that is longer than most names may be broken.
    for (const word of words.matchAll(/(?<!\p{L})\p{L}{2,12}(?!\p{L})/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (range.getClientRects().length > 1) fault("broken");
    }
    const leading = size * 0.3; // a line's box is taller than its letters
    let scrolled = false;
    if (parent.closest(".badge")) continue;
    for (let box = /** @type {Element | null} */ (parent); box; box = box.parentElement) {
      const style = getComputedStyle(box);
      const isWindow = box.matches(":root");
      const clips = style.overflow !== "visible" || style.contain !== "none";
      if (!(clips || isWindow || box.matches(BOXES))) continue;
      scrolled ||= scrolls(box);
      const edge = isWindow
        ? new DOMRect(0, 0, innerWidth, innerHeight)
        : box.getBoundingClientRect();
      const across = text.left < edge.left - 1 || text.right > edge.right + 1;
      const down = text.top < edge.top - leading || text.bottom > edge.bottom + leading;
      if (across || (down && !scrolled)) {
        fault(`outside ${box.id || box.tagName}`);
        break;
      }
    }
  }
  return [...new Set(faults)];
};
