// What a seed gives, worked out from docs/architecture.md and not by the app's own code.

const word = (number) => BigInt.asUintN(64, number);
const rotated = (bits, by) => word((bits << by) | (bits >> (64n - by)));

function splitMix(seed, step) {
  let bits = word(BigInt(seed) + step * 0x9e3779b97f4a7c15n);
  bits = word((bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = word((bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  return bits ^ (bits >> 31n);
}

function* sixteenBits(seed) {
  let [a, b, c, d] = [1n, 2n, 3n, 4n].map((step) => splitMix(seed, step));
  while (true) {
    const bits = word(rotated(word(a + d), 23n) + a);
    [a, b, c, d] = [a ^ d ^ b, b ^ c ^ a, c ^ a ^ word(b << 17n), rotated(d ^ b, 45n)];
    for (const shift of [0n, 16n, 32n, 48n]) yield Number((bits >> shift) & 0xffffn);
  }
}

/** A function that gives the seed's next draw from 0 to `count - 1`. */
export function drawsOf(seed) {
  const pieces = sixteenBits(seed);
  return (count) => {
    while (true) {
      const product = pieces.next().value * count;
      if (product % 0x10000 >= 0x10000 % count) return Math.floor(product / 0x10000);
    }
  };
}

export function shuffledDeck(seed) {
  const ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
  const cards = [..."SHDC"].flatMap((suit) => ranks.map((rank) => rank + suit));
  const below = drawsOf(seed);
  for (let place = 51; place > 0; place--) {
    const chosen = below(place + 1);
    [cards[place], cards[chosen]] = [cards[chosen], cards[place]];
  }
  return cards;
}
