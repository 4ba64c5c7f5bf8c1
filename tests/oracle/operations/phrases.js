// Intl's words for the periods near now: "yesterday", "next month". Null where it has only a count.
module.exports = {
  intl_named_time: (tag, n, unit, style) => {
    const [named, counted] = ["auto", "always"].map((numeric) =>
      new Intl.RelativeTimeFormat(tag, { style, numeric }).format(n, unit),
    );
    return named === counted ? null : named;
  },
};
