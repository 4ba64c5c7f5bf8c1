// What a browser writes for a date.
module.exports = {
  intl_has: (tag) => Intl.DateTimeFormat.supportedLocalesOf(tag).length > 0,
  intl: (tag, value, options) =>
    new Intl.DateTimeFormat(tag, { ...options, timeZone: "UTC" }).format(new Date(value + "Z")),
  intl_calendar_of: (tag) => new Intl.DateTimeFormat(tag).resolvedOptions().calendar,
  intl_ten_digits(tag) {
    const format = new Intl.NumberFormat(tag);
    const ten = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => format.format(n)).join("");
    return { name: format.resolvedOptions().numberingSystem, ten };
  },
  // The language, script and region that a browser takes a tag for, and its week there.
  intl_meaning(tag) {
    const locale = new Intl.Locale(tag);
    const { firstDay, minimalDays } = locale.weekInfo;
    return { likely: locale.maximize().baseName, week: [firstDay - 1, minimalDays] };
  },
  // The same text with each field marked, as in "{day 5} {month mars}".
  intl_marked: (tag, value, options) =>
    new Intl.DateTimeFormat(tag, { timeZone: "UTC", ...options })
      .formatToParts(new Date(value + "Z"))
      .map((part) => (part.type === "literal" ? part.value : `{${part.type} ${part.value}}`))
      .join(""),
};
