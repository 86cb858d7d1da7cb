import assert from 'node:assert/strict';
import type { Locator, Page } from 'playwright-core';

/** The playground's page, worked the way a person works it. */
export class Tab {
  constructor(readonly page: Page) {}

  /** The newest message that everyone can see and that has buttons. */
  get board(): Locator {
    return this.page.locator('.message:not(.private)', { has: this.page.locator('.button') }).last();
  }

  get privateReplies(): Locator {
    return this.page.locator('.message.private');
  }

  async playAs(name: string): Promise<void> {
    await this.page.getByTitle(`Play as ${name}`).click();
    await this.page.getByRole('button', { name, pressed: true }).waitFor();
  }

  async speak(locale: string): Promise<void> {
    await this.answered(async () => void (await this.page.locator('#language').selectOption(locale, { force: true })));
  }

  async send(command: string): Promise<void> {
    const box = this.page.getByRole('combobox', { name: 'Command' });
    await box.fill(command);
    await this.answered(() => box.press('Enter'));
  }

  /** Taps suggestions, each named by its bold part. */
  async pick(...labels: string[]): Promise<void> {
    for (const label of labels) await this.page.locator('#suggestions').getByText(label, { exact: true }).click();
  }

  async press(name: string, within = this.board): Promise<void> {
    await this.answered(() => within.getByRole('button', { name, exact: true }).click());
  }

  async sees(text: string | RegExp, within = this.board): Promise<void> {
    await within.filter({ hasText: text }).waitFor();
  }

  async seesEndOfChannel(): Promise<void> {
    await this.page.waitForFunction(() => {
      const { scrollTop, scrollHeight, clientHeight } = document.getElementById('scroller') as HTMLElement;
      return scrollHeight - scrollTop - clientHeight < 2;
    });
  }

  async seesNoOverflow(): Promise<void> {
    const overflow = await this.page
      .locator('html, #toolbar, #places, #scroller')
      .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
    assert.deepEqual(overflow, [0, 0, 0, 0]);
  }

  async answered(act: () => Promise<void>): Promise<void> {
    const [response] = await Promise.all([this.page.waitForResponse(/\/actions/), act()]);
    const { error } = await response.json();
    if (error) throw new Error(error);
  }
}
