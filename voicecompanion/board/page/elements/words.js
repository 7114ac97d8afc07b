export const capital = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);

export const plain = (/** @type {string} */ name) => capital(name.replace(/[_-]/g, " "));

export const listed = (/** @type {string[]} */ items) =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function clock(/** @type {number} */ seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(Math.floor(seconds) % 60)}`;
}

export const winning = (/** @type {string[]} */ names) =>
  `${listed(names)} ${names.length > 1 ? "share the win" : "wins"}!`;

/** @param {string} text @param {number} most */
export const shortened = (text, most) =>
  [...text].length > most ? `${[...text].slice(0, most - 1).join("").trimEnd()}…` : text;
