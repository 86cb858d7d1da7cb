// A component's id is declared once, with a type for each field, and is written and read from that declaration.
// An id that an earlier release drew may no longer be known. If its meaning changes, give it a new name.

const PREFIX = 'inarow';

export interface Field<Value> {
  write(value: Value): string;
  /** Undefined for text that this release does not know. */
  read(text: string): Value | undefined;
}

export const textField: Field<string> = { write: (text) => text, read: (text) => text || undefined };

export const integerField: Field<number> = {
  write: String,
  read: (text) => (/^-?\d{1,9}$/.test(text) ? Number(text) : undefined),
};

export const flagField: Field<boolean> = {
  write: (flag) => (flag ? '1' : '0'),
  read: (text) => (text === '1' ? true : text === '0' ? false : undefined),
};

export function choiceField<const Value extends string>(values: readonly Value[]): Field<Value> {
  return { write: (value) => value, read: (text) => values.find((value) => value === text) };
}

/** Null leaves it out, so it must come last. */
export function optionalField<Value>(field: Field<Value>): Field<Value | null> {
  return {
    write: (value) => (value === null ? '' : field.write(value)),
    read: (text) => (text ? field.read(text) : null),
  };
}

export type Fields<Values> = { [Key in keyof Values]: Field<Values[Key]> };

export interface ComponentId<Values> {
  readonly name: string;
  write(values: Values): string;
  /** Null if a field is missing or unknown. */
  read(texts: readonly string[]): Values | null;
}

/** The fields are written in the order in which they are declared. */
export function declareId<Values extends object>(name: string, declared: Fields<Values>): ComponentId<Values> {
  const keys = Object.keys(declared) as (keyof Values)[];
  const head = `${PREFIX}:${name}`;
  return {
    name,
    write(values) {
      let id = keys.length > 0 ? head : `${head}:`;
      for (const key of keys) {
        const text = declared[key].write(values[key]);
        if (text) id += `:${text}`;
      }
      return id;
    },
    read(texts) {
      const values = {} as Values;
      for (const [index, key] of keys.entries()) {
        const value = declared[key].read(texts[index] ?? '');
        if (value === undefined) return null;
        values[key] = value;
      }
      return values;
    },
  };
}

/** Null for a component of some other part of the host bot. */
export function splitId(id: string): { name: string; texts: string[] } | null {
  const [prefix, name = '', ...texts] = id.split(':');
  return prefix === PREFIX ? { name, texts } : null;
}

/** The values of the first of `ids` that was written from `declared`. */
export function readAmong<Values>(declared: ComponentId<Values>, ids: readonly string[]): Values | null {
  const found = ids.map(splitId).find((id) => id?.name === declared.name);
  return found ? declared.read(found.texts) : null;
}
