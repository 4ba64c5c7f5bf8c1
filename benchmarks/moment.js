// Times Moment on one job. Reads {job, locale, pattern, inputs}; prints {seconds, results}.
const moment = require("../tests/oracle/node_modules/moment");

const { job, locale, pattern, inputs } = JSON.parse(require("fs").readFileSync(0, "utf8"));
const values = job === "parse" ? inputs : inputs.map((text) => moment.utc(text).locale(locale));
const work = {
  format: (value) => value.format(pattern),
  parse: (text) => moment.utc(text, pattern || moment.ISO_8601, locale, true),
}[job];

let results;
const times = [];
for (let round = 0; round < 30; round++) {
  const start = process.cpuUsage();
  results = values.map(work);
  const { user, system } = process.cpuUsage(start);
  times.push((user + system) / 1e6 / values.length);
}
// The early rounds warm the compiler up.
const seconds = times.slice(-9).sort((a, b) => a - b)[4];
console.log(JSON.stringify({ seconds, results }));
