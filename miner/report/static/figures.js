// Numbers, written as figures.py and the terminal write them.

function fixed(number, places = 2) {
  // toFixed takes an exact tie away from zero, and Python to the even digit. Only an odd multiple of this half is one.
  const isTie = Math.abs(number * 2 ** (places + 1)) % 2 === 1;
  const rounded = isTie ? (2 * Math.round((number * 10 ** places) / 2)) / 10 ** places : number;
  return rounded.toFixed(places).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

const counted = (number, noun) => fixed(number, 0) + (noun ? ` ${noun}${number === 1 ? "" : "s"}` : "");

function percent(share) {
  if (share === 0 || share === 1) return `${share * 100}%`;
  return `${fixed(Math.min(share * 100, 99.9), Math.max(1, 1 - Math.floor(Math.log10(share * 100))))}%`;
}

// A value comes as the text of a decimal, which this rounds exactly.
const amountIn = (places) =>
  new Intl.NumberFormat("en", { minimumFractionDigits: places, maximumFractionDigits: places, roundingMode: "halfEven" }).format;
