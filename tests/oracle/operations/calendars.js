// Intl's other calendars, skeletons and ranges.
const DAY = 864e5;
const formatter = (tag, options) => new Intl.DateTimeFormat(tag, { ...options, timeZone: "UTC" });
const moment = (text) => new Date(text + "Z");

module.exports = {
  // One line for each of `count` days.
  intl_days(tag, first, count, options) {
    const format = formatter(tag, options).format;
    return Array.from({ length: count }, (_, n) => format(Date.parse(first) + n * DAY));
  },
  intl_each(tag, values, options) {
    const format = formatter(tag, options).format;
    return values.map((value) => format(moment(value)));
  },
  intl_parts(tag, values, options) {
    const format = formatter(tag, options);
    return values.map((value) => format.formatToParts(moment(value)));
  },
  intl_ranges(tag, pairs, options) {
    const format = formatter(tag, options);
    return pairs.map(([start, end]) => format.formatRange(moment(start), moment(end)));
  },
};
