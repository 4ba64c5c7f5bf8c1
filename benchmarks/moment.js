// Times Moment on one job. Reads {job, locale, pattern, inputs}; prints {seconds, results}.
const moment = require("../tests/oracle/node_modules/moment");

const { job, locale, pattern, inputs } = JSON.parse(require("fs").readFileSync(0, "utf8"));
const values = job === "parse" ? inputs : inputs.map((text) => moment.utc(text).locale(locale));
const work = {
  format: (value) => value.format(pattern),
  parse: (text) => moment.utc(text, pattern || moment.ISO_8601, locale, true),
  from: (value) => value.from(now),
}[job];
const now = job === "from" && moment.utc(pattern);

let results;
const times = [];
for (let round = 0; round < 15; round++) {
  const start = process.hrtime.bigint();
  results = values.map(work);
  times.push(Number(process.hrtime.bigint() - start) / 1e9 / values.length);
}
// The early rounds warm the compiler up.
const seconds = times.slice(10).sort((a, b) => a - b)[2];
console.log(JSON.stringify({ seconds, results }));
