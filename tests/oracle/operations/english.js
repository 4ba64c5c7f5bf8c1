// Moment reading English words, with another locale's weeks.
const moment = require("moment-timezone");

// The rules that docs/differences.md gives in place of those that are out of range.
const MENDED_WEEKS = { "ar-kw": { dow: 0, doy: 6 }, dv: { dow: 0, doy: 5 } };
const defined = new Set();

function english(locale) {
  const name = `en-x-${locale}`;
  if (!defined.has(name)) {
    const data = moment.localeData(locale);
    const week = MENDED_WEEKS[locale] || { dow: data.firstDayOfWeek(), doy: data.firstDayOfYear() };
    moment.defineLocale(name, { parentLocale: "en", week });
    moment.locale("en");
    defined.add(name);
  }
  return name;
}

module.exports = {
  parse_in_english(locale, text, pattern, now) {
    moment.now = () => Date.parse(now);
    const m = moment.utc(text, pattern, english(locale));
    return m.isValid() ? m.format("YYYY-MM-DDTHH:mm:ss.SSSZ") : null;
  },
  format_in_system_zone: (locale, ms) => moment(ms).format(),
};
