// Answers questions about Moment: a JSON line of [locale, questions] in, a line of answers out.
const fs = require("fs");
const moment = require("moment-timezone");
const path = require("path");
const readline = require("readline");

moment.suppressDeprecationWarnings = true;

const at = (text, locale) => moment.utc(text).locale(locale);
const zoned = (ms, zone, locale) => moment.tz(ms, zone).locale(locale);
const stamp = (m) => m.clone().locale("en").format("YYYY-MM-DDTHH:mm:ss.SSSZ");
const standard = (pattern) => (/^(ISO_8601|RFC_2822)$/.test(pattern) ? moment[pattern] : pattern);

const operations = {
  locales: () => fs.readdirSync(require.resolve("moment").replace("moment.js", "locale")),
  format: (locale, value, pattern) => at(value, locale).format(pattern),
  format_in: (locale, ms, zone, pattern) => zoned(ms, zone, locale).format(pattern),
  from: (locale, value, now, suffix) => at(value, locale).from(at(now, locale), !suffix),
  from_in: (locale, ms, now, zone) => zoned(ms, zone, locale).from(zoned(now, zone, locale)),
  humanize: (locale, parts, suffix, thresholds) =>
    moment.duration(parts).locale(locale).humanize(suffix, thresholds || undefined),
  calendar: (locale, value, now) => at(value, locale).calendar(at(now, locale)),
  parse(locale, text, pattern, strict, now) {
    moment.now = () => Date.parse(now);
    const patterns = Array.isArray(pattern) ? pattern.map(standard) : standard(pattern);
    const m = moment.utc(text, patterns || undefined, locale, strict);
    const { unusedInput, unusedTokens } = m.parsingFlags();
    return [m.isValid() ? stamp(m) : null, unusedInput, unusedTokens];
  },
  place: (locale, wall, zone) => stamp(moment.tz(wall, zone)),
  move: (locale, ms, zone, method, ...rest) => stamp(zoned(ms, zone, locale)[method](...rest)),
  relate: (locale, ms, other, zone, method, ...rest) =>
    zoned(ms, zone, locale)[method](moment.tz(other, zone), ...rest),
  between: (locale, ms, start, end, zone, ...rest) =>
    zoned(ms, zone, locale).isBetween(moment(start), moment(end), ...rest),
};

// Each file in operations/ exports an object of further ones, which take the locale first.
const directory = path.join(__dirname, "operations");
for (const file of fs.readdirSync(directory).filter((name) => name.endsWith(".js"))) {
  for (const [name, operation] of Object.entries(require(path.join(directory, file)))) {
    if (name in operations) throw new Error(`${file} defines ${name} a second time`);
    operations[name] = operation;
  }
}

function answer(locale, [operation, ...rest]) {
  try {
    return operations[operation](locale, ...rest);
  } catch (error) {
    return `throws ${error.name}`;
  }
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const [locale, questions] = JSON.parse(line);
  console.log(JSON.stringify(questions.map((question) => answer(locale, question))));
});
