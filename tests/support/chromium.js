// Without CHROMIUM, which the scripts set, Playwright looks for a browser of its own.
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-quic"],
};
