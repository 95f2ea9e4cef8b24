import { acceptedFaults, eachReleased, sentFaults } from './compare.ts';
import type { Compare } from './compare.ts';
import type { Schema } from './schema.ts';

/** An OpenAPI document, or a part of one. */
type Described = Record<string, any>;

/** From the widest to the narrowest. */
const ACCESS = ['public', 'any-role', 'staff', 'admin'];

const PATH_PARAMETER = /\{(\w+)\}/g;

function withoutReferences(document: Described): Described {
  const follow = (_key: string, value: any) =>
    value?.$ref ? document.components.schemas[value.$ref.split('/').at(-1)] : value;
  return JSON.parse(JSON.stringify(document, follow));
}

/** Parameters as the fields of one object. Those in the path go by position, as no caller sees their names. */
function parametersOf(url: string, parameters: Described[] = []): Schema {
  const inPath = [...url.matchAll(PATH_PARAMETER)].map(([, name]) => name);
  const nameOf = (parameter: Described) =>
    `${parameter.in}.${parameter.in === 'path' ? inPath.indexOf(parameter.name) : parameter.name}`;
  return {
    type: 'object',
    properties: Object.fromEntries(parameters.map((parameter) => [nameOf(parameter), parameter.schema])),
    required: parameters.filter(({ required }) => required).map(nameOf),
  };
}

function routesOf(document: Described): Record<string, Described> {
  const routes = Object.entries<Described>(withoutReferences(document).paths).flatMap(([url, methods]) =>
    Object.entries<Described>(methods).map(([method, route]) => [
      `${method.toUpperCase()} ${url.replace(PATH_PARAMETER, '{}')}`,
      { ...route, parameters: parametersOf(url, route.parameters) },
    ]),
  );
  return Object.fromEntries(routes);
}

function contentFaults(
  place: string,
  was: Described | undefined,
  now: Described | undefined,
  compare: Compare,
) {
  return Object.entries<Described>(was?.content ?? {}).flatMap(([mediaType, { schema = {} }]) => {
    const content = now?.content?.[mediaType];
    return content ? compare(place, schema, content.schema ?? {}) : [`${place}: is no longer ${mediaType}`];
  });
}

const routeFaults: Compare<Described> = (route, was, now) => {
  const [before, after] = [was, now].map((each) => ACCESS.indexOf(each['x-access']));
  const replies = Object.keys(was.responses).filter((status) => /^2|default/.test(status));
  return [
    ...(after === -1 || after! > before! ? [`${route}: is now for ${now['x-access']} only`] : []),
    ...acceptedFaults(`${route} parameters`, was.parameters, now.parameters),
    ...(now.requestBody?.required && !was.requestBody?.required ? [`${route} body: is now required`] : []),
    ...contentFaults(`${route} body`, was.requestBody, now.requestBody, acceptedFaults),
    ...replies.flatMap((status) =>
      now.responses[status]
        ? contentFaults(`${route} ${status}`, was.responses[status], now.responses[status], sentFaults)
        : [`${route} ${status}: has gone`],
    ),
  ];
};

/** Compares two OpenAPI documents. */
export function restFaults(released: Described, today: Described): string[] {
  return eachReleased(routesOf(released), routesOf(today), routeFaults);
}
