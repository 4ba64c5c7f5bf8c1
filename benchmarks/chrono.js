// Times chrono-node on sentences that it has not met. Reads {met, unseen}; prints the seconds for one.
const chrono = require("../tests/oracle/node_modules/chrono-node");

const { met, unseen } = JSON.parse(require("fs").readFileSync(0, "utf8"));
met.forEach((text) => chrono.parse(text));
const start = process.cpuUsage();
const found = unseen.flatMap((text) => chrono.parse(text));
const { user, system } = process.cpuUsage(start);
if (found.length === 0) throw new Error("chrono-node found no date");
console.log((user + system) / 1e6 / unseen.length);
