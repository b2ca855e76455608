// Without CHROMIUM, which the scripts set, Playwright looks for a browser of its own.
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-quic"],
};

// The same engine without the browser's own window, which costs more to open than most tests take.
export const shellLaunchOptions = {
  ...launchOptions,
  executablePath: process.env.HEADLESS_SHELL || launchOptions.executablePath,
};
