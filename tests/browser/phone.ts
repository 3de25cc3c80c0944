// Chromium as a guest's phone, on the tests' private network.
import { execFileSync } from 'node:child_process';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';

let browser: Promise<Browser> | undefined;

afterAll(async () => (await browser)?.close());

export class Phone {
  private constructor(readonly page: Page) {}

  /** The test fails if the page throws, or breaks its content security policy. */
  static async open(url: string, options: BrowserContextOptions = {}): Promise<Phone> {
    const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
    browser ??= chromium.launch({ executablePath });
    const context = await (
      await browser
    ).newContext({
      viewport: { width: 390, height: 844 },
      deviceScaleFactor: 2,
      isMobile: true,
      hasTouch: true,
      locale: 'en',
      ...options,
    });
    const page = await context.newPage();
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (line) => /Security Policy/.test(line.text()) && errors.push(line.text()));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    return new Phone(page);
  }

  async tap(testId: string): Promise<void> {
    await this.page.getByTestId(testId).last().tap();
  }

  async see(testId: string, hasText = ''): Promise<string> {
    return this.page.getByTestId(testId).filter({ hasText }).first().innerText();
  }

  /** Where a point such as `h8` is, in CSS pixels. */
  locate(point: string): Promise<{ x: number; y: number }> {
    return this.page.locator('[data-grid]').evaluate((board: HTMLElement, name) => {
      const [x = 0, y = 0, cell = 0] = board.dataset.grid?.split(' ').map(Number) ?? [];
      const { left, top } = board.getBoundingClientRect();
      const row = Number(board.dataset.size) - Number(name.slice(1));
      return { x: left + x + (name.charCodeAt(0) - 97) * cell, y: top + y + row * cell };
    }, point);
  }

  async tapPoint(point: string): Promise<void> {
    const { x, y } = await this.locate(point);
    await this.page.touchscreen.tap(x, y);
  }

  /** Waits for the turn, aims, and taps again. */
  async play(point: string): Promise<void> {
    await this.page.locator('canvas.playing').waitFor();
    await this.tapPoint(point);
    await this.see('place', point);
    await this.tapPoint(point);
  }

  async seeStones(count: number): Promise<void> {
    await this.page.locator(`[data-stones="${count}"]`).waitFor();
  }

  moves(): Promise<string[]> {
    return this.page.getByTestId('moves').locator('li').allTextContents();
  }
}
