import { expect } from '@playwright/test';
import { startOutside } from '../../kit/outside.ts';
import { expectAccessible } from '../../kit/person.ts';
import { test } from '../../kit/test.ts';

test('an endpoint’s secret is shown once, and another admin’s change is not overwritten unseen', async ({
  stack,
  company: { api },
  admin: { settings, page },
}) => {
  const { url } = await startOutside();
  await stack.backend.restart({ ULLAGE_ALLOW_PRIVATE_ENDPOINTS: 'true' });
  await settings.open('connections');
  await settings.fill({ 'Endpoint address': 'drivers' });
  await settings.button('Save endpoint').click();
  await expect(settings.field('Endpoint address')).toHaveAttribute('aria-invalid', 'true');

  await settings.fill({ 'Endpoint address': `${url}/mine` });
  await api.updateConnections({ reader: { url, model: 'small' } });
  await settings.button('Save endpoint').click();
  await expect(page.getByText('Copy the signing secret now.')).toBeVisible();

  await settings.fill({ Model: 'large' });
  await api.updateConnections({ reader: { url: `${url}/v2`, model: 'medium' } });
  await settings.button('Save reader').click();
  await expect(page.getByRole('region', { name: 'Conflict' })).toContainText(/Modelmedium.*large/);
  await expectAccessible(page);
  await settings.button('Keep yours').click();
  await settings.button('Save reader').click();
  await expect
    .poll(() => api.getConnections({}))
    .toMatchObject({ reader: { url: `${url}/v2`, model: 'large' }, endpoint: { url: `${url}/mine` } });
});
