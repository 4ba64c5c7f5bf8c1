// Questions about one Moment in a zone.
const moment = require("moment-timezone");

module.exports = {
  getters: (locale, ms, zone, methods) =>
    methods.map((method) => moment.tz(ms, zone).locale(locale)[method]()),
};
