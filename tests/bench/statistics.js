export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Measures one thing at a time, `count` times over. */
export async function repeat(count, measure) {
  const values = [];
  for (let index = 0; index < count; index++) values.push(await measure(index));
  return values;
}

/** The median of each thing that every round measured. */
export const medians = (rounds) =>
  rounds[0].map((_, at) => median(rounds.map((round) => round[at])));

export const ms = (milliseconds) => `${milliseconds.toFixed(0)} ms`;
