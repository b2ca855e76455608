export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Measures one thing at a time, `count` times over. */
export async function repeat(count, measure) {
  const values = [];
  for (let index = 0; index < count; index++) values.push(await measure(index));
  return values;
}
