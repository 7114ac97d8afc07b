// What a guest can see and reach on a phone now: the keys with their places, and any faults.
() => {
  const faults = /** @type {string[]} */ ([]);
  const shown = (/** @type {string} */ selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const root = document.documentElement;
  if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth || scrollY || scrollX)
    faults.push("the page scrolls");
  for (const part of shown("header, #headline, #stage, #asked, #pad, #pad > *"))
    if (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)
      faults.push(`${part.id || part.textContent} doesn't fit`);

  const isCovered = shown("#sheet").length > 0;
  const keys = shown(isCovered ? "#sheet nav button" : "#remote :is(button, input)");
  for (const part of [
    ...shown("#headline, #timer, #limit"),
    ...keys,
    ...shown("p.question, .faces"),
  ]) {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
      faults.push(`${part.id || part.textContent} is off the screen`);
  }
  const places = keys.map((key) => {
    const { x, y, width, height } = key.getBoundingClientRect();
    const label = key.querySelector("span")?.firstChild?.textContent ?? key.tagName;
    const [isGuarded, isGrey] = [key.matches(".arriving"), key.matches(":disabled")];
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!isGuarded && !key.contains(onTop)) faults.push(`${label} is covered`);
    if (Math.min(width, height) < 39) faults.push(`${label} is too small`);
    const part = key.closest("#pad, #prompt, #bar, #another, #sheet")?.id;
    return { label, part, box: [x, y, width, height].map(Math.round), isGuarded, isGrey };
  });
  const { x, y, width, height } = shown("header")[0].getBoundingClientRect();
  const question = shown("p.question")[0]?.textContent ?? null;
  return { faults, keys: places, header: [x, y, width, height], question, isCovered };
};
