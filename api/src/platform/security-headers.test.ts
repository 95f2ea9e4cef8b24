import { expect, test } from 'vitest';
import { startFirm } from '../../test/firm.ts';

async function firmWhoseIssuerLists(endpoints: object) {
  const firm = await startFirm();
  firm.issuer.endpoints = endpoints;
  await firm.restart();
  const policyOf = async (url: string) =>
    String((await firm.app.inject(url)).headers['content-security-policy']).split(';');
  return { firm, policyOf };
}

test("the first page served may reach the provider's endpoints, wherever they are", async () => {
  const { policyOf } = await firmWhoseIssuerLists({
    authorization_endpoint: 'https://login.example/authorize?policy=staff',
    token_endpoint: 'https://tokens.example:8443/token',
  });
  expect(await policyOf('/')).toEqual(
    expect.arrayContaining([
      "connect-src 'self' https://issuer.example https://tokens.example:8443",
      "frame-src 'self' https://issuer.example https://login.example",
    ]),
  );
});

test.each([null, 'nowhere', 'data:,x', 'https://*', 'https://a.example;b'])(
  'the endpoint %j adds nothing to the policy',
  async (endpoint) => {
    const { policyOf } = await firmWhoseIssuerLists({ token_endpoint: endpoint });
    expect(await policyOf('/')).toContain("connect-src 'self' https://issuer.example");
  },
);

test('until the provider has answered, pages are served but the service worker is given none to keep', async () => {
  const { firm, policyOf } = await firmWhoseIssuerLists({});
  firm.issuer.down = true;
  expect(await policyOf('/')).toContain("connect-src 'self' https://issuer.example");
  expect((await firm.app.inject('/')).statusCode).not.toBe(503);
  expect((await firm.app.inject('/index.html')).statusCode).toBe(503);
});
