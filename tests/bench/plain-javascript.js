// The experiments as a careful programmer would write them with Math.random. Each function stands
// alone, because its source is sent to a worker, and returns its counts, so none is optimised away.

export function martingale(trials) {
  const isRed = new Uint8Array(37);
  for (const number of [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36])
    isRed[number] = 1;
  const counts = new Float64Array(4096);
  let staked = 0;
  for (let trial = 0; trial < trials; trial++) {
    let bank = 100;
    let wanted = 1;
    for (let spin = 0; spin < 200 && bank > 0; spin++) {
      const stake = Math.min(wanted, 50, bank);
      staked += stake;
      if (isRed[Math.floor(Math.random() * 37)]) {
        bank += stake;
        wanted = 1;
      } else {
        bank -= stake;
        wanted = 2 * stake;
      }
    }
    counts[bank]++;
  }
  return [counts, staked];
}

export function orange(trials) {
  const counts = new Float64Array(4096);
  for (let trial = 0; trial < trials; trial++) {
    let draws = 0;
    for (let hits = 0; hits < 5; draws++) {
      if (Math.floor(Math.random() * 10) + 1 === 4) hits++;
    }
    counts[draws]++;
  }
  return counts;
}

export function positions(trials) {
  const sorted = Uint8Array.from({ length: 52 }, (_, card) => card);
  const cards = new Uint8Array(52);
  const counts = new Uint32Array(52 * 52);
  for (let trial = 0; trial < trials; trial++) {
    cards.set(sorted);
    for (let place = 51; place > 0; place--) {
      const chosen = Math.floor(Math.random() * (place + 1));
      const card = cards[place];
      cards[place] = cards[chosen];
      cards[chosen] = card;
    }
    for (let place = 0; place < 52; place++) counts[cards[place] * 52 + place]++;
  }
  return counts;
}
