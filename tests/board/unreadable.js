// Every piece of text that is too small, cut off, or outside its box.
(least) => {
  const faults = [];
  // These scroll by design: a caption rolls by itself, and a laptop's buttons are beside a mouse.
  const scrolls = (element) => element.matches("#said, #heard, #buttons");
  const BOXES = "button, summary, form, li, .tag, .hand > span, .facts > div, figure, header";
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement;
    if (!node.data.trim() || !parent.checkVisibility({ visibilityProperty: true })) continue;
    if (parent.closest("option")) continue;
    const fault = (what) => faults.push(`${what}: ${node.data.slice(0, 30)}`);
    const matrix = parent.getScreenCTM?.();
    const size = parseFloat(getComputedStyle(parent).fontSize) * (matrix ? matrix.d : 1);
    if (size < least - 0.05) fault(`${size.toFixed(1)} px`);
    const range = document.createRange();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    const leading = size * 0.3; // a line's box is taller than its letters
    let scrolled = false;
    for (let box = parent; box && !parent.closest(".badge"); box = box.parentElement) {
      const style = getComputedStyle(box);
      const isWindow = box === document.documentElement;
      const clips = style.overflow !== "visible" || style.contain !== "none";
      if (!(clips || isWindow || box.matches(BOXES))) continue;
      scrolled ||= scrolls(box) || (isWindow && innerHeight > innerWidth);
      const edge = isWindow ? new DOMRect(0, 0, innerWidth, innerHeight) : box.getBoundingClientRect();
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
