import path from 'node:path';
import { readSettings } from '../../api/src/platform/settings.ts';
import type { Settings } from '../../api/src/platform/settings.ts';
import { valueFaults } from './compare.ts';

type Environment = Record<string, string>;

const id = (digit: number) => `00000000-0000-4000-8000-00000000000${digit}`;
const DEMO = {};
const FIRM = {
  AUTH_ISSUER: 'https://issuer.example/v2.0',
  AUTH_CLIENT_ID: id(1),
  AUTH_AUDIENCE: id(2),
  AUTH_SCOPE: 'api://pilotlight/access',
};
const GRAPH = { ...FIRM, GRAPH_CLIENT_SECRET: 'invented' };
const SMTP = { ...FIRM, MAIL_FROM: 'office@firm.example', SMTP_URL: 'smtp://mail.example' };

interface Setting {
  /** The other settings that it is tried beside. */
  beside: Environment[];
  /** Values that it takes, the extremes among them. */
  takes: string[];
  /** Where the server keeps what it was given, or the default. */
  read: (settings: Settings) => unknown;
}

export const SETTINGS: Record<string, Setting> = {
  PORT: { beside: [DEMO, FIRM], takes: ['', '1', '65535'], read: ({ port }) => port },
  HOST: {
    beside: [FIRM, { DEMO_PASSCODE: 'twelve chars' }],
    takes: ['0.0.0.0', '::', 'localhost'],
    read: ({ host }) => host,
  },
  PUBLIC_URL: {
    beside: [FIRM, { PORT: '9000', DEMO_PASSCODE: 'twelve chars' }],
    takes: ['https://jobs.example', 'https://jobs.example:8443/', 'http://jobs.example'],
    read: ({ publicUrl }) => publicUrl,
  },
  DATA_DIR: {
    beside: [DEMO, FIRM],
    takes: ['firm data'],
    read: ({ dataDir }) => path.relative('', dataDir).replaceAll(path.sep, '/'),
  },
  AUTH_ISSUER: {
    beside: [FIRM],
    takes: ['https://issuer.example/realms/firm/', 'http://127.0.0.1:9000', 'http://localhost:9000'],
    read: ({ auth }) => auth.issuer,
  },
  AUTH_CLIENT_ID: { beside: [FIRM], takes: ['app'], read: ({ auth }) => auth.clientId },
  AUTH_AUDIENCE: { beside: [FIRM], takes: ['api://pilotlight'], read: ({ auth }) => auth.audience },
  AUTH_SCOPE: { beside: [FIRM], takes: ['access'], read: ({ auth }) => auth.scope },
  AUTH_TENANT_ID: { beside: [FIRM], takes: ['tenant', id(3)], read: ({ auth }) => auth.tenantId },
  AUTH_ROLES_CLAIM: { beside: [FIRM], takes: ['realm_access.roles'], read: ({ auth }) => auth.rolesClaim },
  AUTH_NAME_CLAIM: {
    beside: [FIRM],
    takes: ['https://jobs.example/name'],
    read: ({ auth }) => auth.nameClaim,
  },
  DEMO_PASSCODE: { beside: [DEMO, FIRM], takes: ['twelve chars'], read: ({ demo }) => demo?.passcode },
  GRAPH_CLIENT_SECRET: { beside: [FIRM], takes: ['a~b.c'], read: ({ graph }) => graph?.clientSecret },
  GRAPH_CLIENT_ID: { beside: [GRAPH], takes: [id(4)], read: ({ graph }) => graph?.clientId },
  GRAPH_ROLES_APP_ID: {
    beside: [GRAPH, { ...GRAPH, AUTH_AUDIENCE: 'api://pilotlight' }],
    takes: [id(5)],
    read: ({ graph }) => graph?.rolesAppId,
  },
  GRAPH_URL: {
    beside: [GRAPH],
    takes: ['https://graph.example/', 'http://127.0.0.1:9000'],
    read: ({ graph }) => graph?.url,
  },
  MAIL_FROM: {
    beside: [GRAPH, SMTP, DEMO],
    takes: ['jobs@firm.example', 'Calder Heating <jobs@firm.example>', '"Calder, Ltd" <jobs@firm.example>'],
    read: ({ mail }) => mail && [mail.fromName, mail.from],
  },
  SMTP_URL: {
    beside: [SMTP, { ...GRAPH, MAIL_FROM: 'office@firm.example' }],
    takes: ['smtps://me%40firm.example:a%2Fb@mail.example', 'smtp://mail.example:2525/', 'smtp://[::1]:25'],
    read: ({ mail }) =>
      mail && 'smtp' in mail.by ? { ...mail.by.smtp, login: mail.by.smtp.login ?? null } : undefined,
  },
  MAIL_PER_MINUTE: {
    beside: [SMTP, { ...GRAPH, MAIL_FROM: 'office@firm.example' }],
    takes: ['1', '60000'],
    read: ({ mail }) => mail?.gapMs,
  },
};

/** In this environment, this setting came to this value. */
export interface SettingCase {
  name: string;
  env: Environment;
  value: unknown;
}

const valueOf = (name: string, env: Environment): unknown => SETTINGS[name]!.read(readSettings(env)) ?? null;

/** Each setting left to its default, and then given each of its values. */
export function describeSettings(): SettingCase[] {
  return Object.entries(SETTINGS).flatMap(([name, { beside, takes }]) =>
    beside
      .flatMap((others) => [others, ...takes.map((typed) => ({ ...others, [name]: typed }))])
      .map((env) => ({ name, env, value: valueOf(name, env) })),
  );
}

export function settingFaults(released: SettingCase[]): string[] {
  const faults = released.flatMap(({ name, env, value }) => {
    if (!SETTINGS[name]) return [`${name}: has gone`];
    const place = name in env ? `${name}=${env[name]}` : `${name} default`;
    try {
      return valueFaults(place, value, valueOf(name, env));
    } catch (error) {
      return [`${place}: is now refused. ${(error as Error).message.replaceAll(/\s+/g, ' ')}`];
    }
  });
  return [...new Set(faults)];
}
