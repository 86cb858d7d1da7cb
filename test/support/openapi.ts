import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';

export type BodyValidator = (method: string, path: string, body: unknown) => string[];

interface Spec {
  paths: Record<string, Record<string, { requestBody?: { content: Record<string, { schema: object }> } }>>;
  components: object;
}

let shared: { file: string; validate: BodyValidator } | undefined;

/** Checks request bodies against the OpenAPI file that DISCORD_OPENAPI names. Undefined when it is unset. */
export function openApiValidator(): BodyValidator | undefined {
  const file = process.env.DISCORD_OPENAPI;
  if (!file) return undefined;
  if (shared?.file !== file) shared = { file, validate: validatorFor(JSON.parse(readFileSync(file, 'utf8'))) };
  return shared.validate;
}

function validatorFor(spec: Spec): BodyValidator {
  // Compiling happens inside a request, with the three seconds running, so it skips every optional pass.
  const ajv = new Ajv2020({
    strict: false,
    validateFormats: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  ajv.addSchema({ components: spec.components }, 'discord');
  const parameters = (template: string) => template.split('{').length;
  const routes = Object.keys(spec.paths)
    .sort((a, b) => parameters(a) - parameters(b))
    .map((template) => ({ template, pattern: new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]+')}$`) }));

  return (method, path, body) => {
    const route = routes.find(({ pattern }) => pattern.test(path));
    const operation = route && spec.paths[route.template][method.toLowerCase()];
    const schema = operation?.requestBody?.content['application/json']?.schema;
    if (!schema) return ['OpenAPI: this route takes no JSON body'];
    const key = `${method}${route.template}`.replace(/\W/g, '_');
    if (!ajv.getSchema(key)) ajv.addSchema(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"discord#/')), key);
    if (ajv.validate(key, asSpecTypesIt(body))) return [];
    // A union reports each of its branches, and the deepest complaints are the telling ones.
    const errors = (ajv.errors ?? []).toSorted((a, b) => b.instancePath.length - a.instancePath.length);
    return [`OpenAPI: ${ajv.errorsText(errors.slice(0, 3), { dataVar: 'body' })}`];
  };
}

/** Discord also takes attachment ids as numbers and permissions as strings, which its spec does not say. */
function asSpecTypesIt(body: unknown): unknown {
  return JSON.parse(JSON.stringify(body), (key, value) => {
    if (key === 'default_member_permissions' && typeof value === 'string') return Number(value);
    if (key === 'attachments' && Array.isArray(value)) return value.map((file) => ({ ...file, id: String(file.id) }));
    return value;
  });
}
