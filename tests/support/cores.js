/** Makes the page believe that the machine has this many cores, and so start as many workers. */
export function pretendCores(page, cores) {
  return page.addInitScript((value) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true });
  }, cores);
}
