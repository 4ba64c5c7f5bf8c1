// What a browser writes for lengths of time and for time zones.
const formats = new Map();

function kept(kind, tag, options) {
  const key = JSON.stringify([kind, tag, options]);
  if (formats.size > 1000) formats.clear();
  if (!formats.has(key)) formats.set(key, new Intl[kind](tag, options));
  return formats.get(key);
}

module.exports = {
  // Node 20 has no DurationFormat, which is specified in terms of these two.
  intl_duration(tag, amounts, style) {
    const parts = Object.entries(amounts).map(([unit, n]) =>
      kept("NumberFormat", tag, { style: "unit", unit, unitDisplay: style }).format(n),
    );
    return kept("ListFormat", tag, { type: "unit", style }).format(parts);
  },
  intl_relative_time: (tag, n, unit, style) =>
    kept("RelativeTimeFormat", tag, { style, numeric: n ? "always" : "auto" }).format(n, unit),
  intl_relative_word: (tag, n, unit, style) =>
    kept("RelativeTimeFormat", tag, { style, numeric: "auto" }).format(n, unit),
  intl_zone_name: (tag, ms, timeZone, timeZoneName) =>
    kept("DateTimeFormat", tag, { timeZone, timeZoneName })
      .formatToParts(ms)
      .find((part) => part.type === "timeZoneName").value,
  intl_zoned_time: (tag, ms, timeZone, options) =>
    kept("DateTimeFormat", tag, { ...options, timeZone }).format(ms),
  intl_country: (tag, code) =>
    kept("DisplayNames", tag, { type: "region", fallback: "none" }).of(code) ?? null,
};
