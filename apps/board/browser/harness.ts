import { openPage } from '@ferrule/ui/testing';

export const open = (url) =>
  openPage(url, { viewport: { width: 1360, height: 800 }, locale: 'en-GB', timezoneId: 'UTC' });

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const sees = (page, region, text) =>
  page.getByRole('region', { name: region }).getByText(text).first().waitFor();
