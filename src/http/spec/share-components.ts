import { capitalize } from '../../util/capitalize.ts';

type Definition = Record<string, unknown>;

export interface Document {
  paths: Record<string, Record<string, { operationId: string; parameters?: Definition[] }>>;
  components: Record<'schemas' | 'parameters', Record<string, Definition>>;
}

/** One occurrence of a parameter or a schema. `owner` is like `TilesSolveRequest`. */
interface Usage {
  name: string;
  owner: string;
  definition: Definition;
  /** The part of `definition` that is to be shared. */
  shared: Definition;
}

const splitWords = (name: string): string[] => name.split(/(?=[A-Z])/);

/** The field's name, after as many of the words that all its owners have in common as make it unique. */
function chooseName(group: Usage[], components: Record<string, Definition>): string | undefined {
  const [{ name, owner }] = group;
  const common = splitWords(owner).filter((word) => group.every((usage) => splitWords(usage.owner).includes(word)));
  const isOneKind = common[0] === splitWords(owner)[0];
  const candidates = [...common.keys(), common.length].map(
    (count) => common.slice(0, count).join('') + capitalize(name),
  );
  return candidates.slice(+isOneKind).find((candidate) => !components[candidate]);
}

/** Moves each definition that is used more than once to `components`. */
function shareRepeated(document: Document, section: 'schemas' | 'parameters', usages: Usage[]): void {
  const components = document.components[section];
  const groups = [...Map.groupBy(usages, ({ name, shared }) => name + JSON.stringify(shared)).values()];
  for (const group of groups.filter(({ length }) => length > 1).sort((a, b) => b.length - a.length)) {
    const id = chooseName(group, components);
    if (!id) continue;
    components[id] = { ...group[0].shared };
    for (const { definition } of group) {
      for (const key in components[id]) delete definition[key];
      definition.$ref = `#/components/${section}/${id}`;
    }
  }
}

/** The properties of `schema` that have no properties of their own, at any depth. */
function listLeafProperties(schema: unknown, owner: string): Usage[] {
  if (typeof schema !== 'object' || schema === null) return [];
  const { properties = {}, ...nested } = schema as { properties?: Record<string, Definition> };
  const usages = Object.entries(properties).flatMap(([name, definition]) => {
    const inner = listLeafProperties(definition, owner);
    return inner.length > 0 ? inner : [{ name, owner, definition, shared: definition }];
  });
  return usages.concat(Object.values(nested).flatMap((value) => listLeafProperties(value, owner)));
}

/** Replaces repeated parameters and schemas by references. */
export function shareComponents(document: Document): Document {
  const { schemas } = document.components;
  const operations = Object.values(document.paths).flatMap((methods) => Object.values(methods));
  const parameters = operations.flatMap(({ operationId, parameters = [] }) =>
    parameters.map((definition): Usage => {
      delete (definition.schema as Definition).description;
      return {
        name: definition.name as string,
        owner: operationId.replace(/^get/, ''),
        definition,
        shared: definition,
      };
    }),
  );
  shareRepeated(document, 'parameters', parameters);

  const wholeSchemas = Object.entries(schemas).map(
    ([owner, definition]): Usage => ({
      name: splitWords(owner).slice(1).join(''),
      owner,
      definition,
      shared: definition,
    }),
  );
  shareRepeated(document, 'schemas', wholeSchemas);

  const properties = Object.entries(schemas).flatMap(([owner, schema]) => listLeafProperties(schema, owner));
  // A union such as Board is shared by fields whose descriptions differ.
  const unions = properties.filter(({ definition }) => definition.anyOf);
  shareRepeated(
    document,
    'schemas',
    unions.map((usage) => ({ ...usage, shared: { anyOf: usage.definition.anyOf } })),
  );
  shareRepeated(
    document,
    'schemas',
    properties.filter(({ definition }) => Object.keys(definition).length > 1),
  );
  return document;
}
