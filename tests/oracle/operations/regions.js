// What a browser knows of a region: its digits and its weeks.
const digitsOf = (numberingSystem) => {
  const format = new Intl.NumberFormat("en", { numberingSystem });
  return [...Array(10).keys()].map((n) => format.format(n)).join("");
};

module.exports = {
  numbering_systems: () =>
    Object.fromEntries(Intl.supportedValuesOf("numberingSystem").map((s) => [s, digitsOf(s)])),
  region_resolved: (tag) => new Intl.DateTimeFormat(tag).resolvedOptions(),
  region_week(tag) {
    const locale = new Intl.Locale(tag);
    return locale.getWeekInfo ? locale.getWeekInfo() : locale.weekInfo;
  },
};
