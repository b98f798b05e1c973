import { openPage, SIZES } from './browser.ts';

/** The phone page at a phone's size. On the hub's own computer it needs no invitation. */
export const openPhone = (hubUrl, { hash = '', ...options } = {}) =>
  openPage(new URL(`/phone${hash}`, hubUrl).href, { viewport: SIZES.phone, hasTouch: true, ...options });

/** The button for a seat, by its player's name. */
export const seatButton = (phone, name) => phone.locator('seat-picker').getByRole('button', { name });

/** The heading of the seat that is open. */
export const seatHeading = (phone, name) =>
  phone.locator('own-seat').getByRole('heading', { level: 1, name });

export async function typePin(phone, pin) {
  await phone.getByRole('img', { name: '0 of 4 digits' }).waitFor();
  for (const digit of pin) await phone.locator('pin-pad').getByRole('button', { name: digit }).click();
}

/** A phone of its own that has taken the seat of the player with this name, and is showing it. */
export async function seatedPhone(hubUrl, name, options = {}) {
  const phone = await openPhone(hubUrl, options);
  await seatButton(phone, name).click();
  await seatHeading(phone, name).waitFor();
  return phone;
}

/** Tells a page that its screen has gone dark, or come back. */
export const setHidden = (page, hidden) =>
  page.evaluate(`
    Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  `);
