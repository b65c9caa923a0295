// Numbers and lists as people read them.

const usual = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const small = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const short = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });
const scientific = new Intl.NumberFormat("en", {
  notation: "scientific",
  maximumSignificantDigits: 2,
});
const conjunction = new Intl.ListFormat("en-GB");
// Sums of rewards that cancel leave rounding error of about this size.
const NOISE = 1e-12;

export function number(value) {
  if (Math.abs(value) < NOISE) return "0";
  return (Math.abs(value) < 1 ? small : usual).format(value).replace("-", "−");
}

export const signed = (value) => (value >= NOISE ? "+" : "") + number(value);

/** As `signed`, but short enough for a tile. */
export function brief(value) {
  const [whole, size] = [signed(value), Math.abs(value)];
  if (whole.length <= 5) return whole;
  const digits =
    size < 0.001 ? scientific.format(size).toLowerCase() : short.format(size).replace(/^0/, "");
  return whole[0] + digits;
}

export const percent = (share) => `${number(Number((100 * share).toPrecision(3)))}%`;

/** For a name within a sentence on the board. */
export const shortened = (name) => name.replace(/^(.{29}).{2,}$/su, "$1…");

export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export function listed(names, most = 4) {
  if (names.length <= most) return conjunction.format(names);
  return conjunction.format([
    ...names.slice(0, most - 1),
    counted(names.length - most + 1, "other"),
  ]);
}

/** Such as "1:05"; from two hours on, in whole hours or days. */
export function timeSpan(seconds) {
  if (seconds >= 2 * 86_400) return counted(Math.floor(seconds / 86_400), "day");
  if (seconds >= 2 * 3600) return counted(Math.floor(seconds / 3600), "hour");
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The server's messages are clauses. */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, ".");
