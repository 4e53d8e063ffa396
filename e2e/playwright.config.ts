import { defineConfig } from '@playwright/test';

export default defineConfig({
  globalSetup: './kit/set-up.ts',
  projects: [
    { name: 'specs', testDir: './specs' },
    { name: 'screenshots', testDir: './screenshots' },
  ],
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only the second time has found a fault.
  retries: 0,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    timezoneId: 'America/Chicago',
    actionTimeout: 20_000,
    // The trace's DOM snapshots show every step; filming the screen as well doubles the run.
    trace: { mode: 'retain-on-failure', screenshots: false },
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--disable-quic',
        '--disable-gpu',
      ],
    },
  },
});
