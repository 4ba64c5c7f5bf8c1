// What a browser writes for a date.
module.exports = {
  intl_has: (tag) => Intl.DateTimeFormat.supportedLocalesOf(tag).length > 0,
  intl: (tag, value, options) =>
    new Intl.DateTimeFormat(tag, { ...options, timeZone: "UTC" }).format(new Date(value + "Z")),
};
