// What a browser writes for a date.
module.exports = {
  intl_has: (tag) => Intl.DateTimeFormat.supportedLocalesOf(tag).length > 0,
  intl: (tag, value, options) =>
    new Intl.DateTimeFormat(tag, { ...options, timeZone: "UTC" }).format(new Date(value + "Z")),
  intl_calendar_of: (tag) => new Intl.DateTimeFormat(tag).resolvedOptions().calendar,
  // The same text with each field marked, as in "{day 5} {month mars}".
  intl_marked: (tag, value, options) =>
    new Intl.DateTimeFormat(tag, { timeZone: "UTC", ...options })
      .formatToParts(new Date(value + "Z"))
      .map((part) => (part.type === "literal" ? part.value : `{${part.type} ${part.value}}`))
      .join(""),
};
