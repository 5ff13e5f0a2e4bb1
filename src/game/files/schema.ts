/** Building blocks for file schemas. They ignore letter case, accept quoted numbers, and suggest a fix in errors. */
import { z } from 'zod';
import { MAX_NAMES } from './limits.ts';
import { nearest, quote, suggest } from './problems.ts';

export type Path = readonly PropertyKey[];

/** The alternative forms of each schema that inspects a value before validating it, for editor completion. */
export const FORMS: WeakMap<object, readonly z.ZodType[]> = new WeakMap();

function withForms<Schema extends z.ZodType>(schema: Schema, forms: readonly z.ZodType[]): Schema {
  FORMS.set(schema, forms);
  return schema;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function lowerKeys(value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key.trim().toLowerCase(), item]));
}

export function lowerWord(value: unknown): unknown {
  return typeof value === 'string' ? value.trim().toLowerCase() : value;
}

function unquoteNumber(value: unknown): unknown {
  const isNumeral = typeof value === 'string' && value.trim() !== '' && !Number.isNaN(Number(value));
  return isNumeral ? Number(value) : value;
}

const USE_A_POINT = 'write a decimal with a point, as in 0.5, and not with a comma';

/** Inside brackets, YAML reads a number with a decimal comma as two integers. */
function hasDecimalComma(input: unknown): boolean {
  if (typeof input === 'string') return /^\s*-?\d+,\d+\s*$/.test(input);
  return (
    Array.isArray(input) && [3, 4].includes(input.length) && input.every((part) => Number.isInteger(part))
  );
}

/** An error option that reads "should be …, not …". */
export function expecting(what: string): { error: (issue: { input: unknown }) => string } {
  return {
    error: ({ input }) =>
      input === undefined
        ? `is missing; it should be ${what}`
        : `should be ${what}, not ${quote(input)}${hasDecimalComma(input) ? `; ${USE_A_POINT}` : ''}`,
  };
}

export function number(low: number, high: number): z.ZodType<number> {
  const error = expecting(`a number from ${low} to ${high}`);
  return z.preprocess(unquoteNumber, z.number(error).min(low, error).max(high, error));
}

export function whole(low: number, high: number): z.ZodType<number> {
  const error = expecting(`a whole number from ${low} to ${high}`);
  return z.preprocess(unquoteNumber, z.int(error).min(low, error).max(high, error));
}

export function flag(): z.ZodType<boolean> {
  const words = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));
  const read = (value: unknown): unknown =>
    (typeof value === 'string' ? words.get(value.trim().toLowerCase()) : null) ?? value;
  return z.preprocess(read, z.boolean(expecting('true or false')));
}

const MAX_TEXT_LENGTH = 400;

export function text(): z.ZodType<string> {
  const error = expecting(`text of 1 to ${MAX_TEXT_LENGTH} characters`);
  const read = (value: unknown): unknown => (typeof value === 'number' ? String(value) : value);
  return z.preprocess(read, z.string(error).trim().min(1, error).max(MAX_TEXT_LENGTH, error));
}

/** The name of something defined elsewhere, in any letter case. */
export function reference(): z.ZodType<string> {
  return text().transform((name) => name.toLowerCase());
}

function wrongWord(input: unknown, choices: readonly string[]): string {
  if (input === undefined) return `is missing; ${suggest('', choices)}`;
  return `cannot be ${quote(input)}; ${suggest(typeof input === 'string' ? input : '', choices)}`;
}

export function word<const Word extends string>(choices: readonly Word[]): z.ZodType<Word> {
  return z.preprocess(lowerWord, z.enum(choices, { error: ({ input }) => wrongWord(input, choices) }));
}

export function pair<X>(part: z.ZodType<X>): z.ZodType<[X, X]> {
  return z.tuple([part, part], expecting('a pair like [x, y]'));
}

export function list<Item>(item: z.ZodType<Item>, max?: number): z.ZodType<Item[]> {
  const items = z.array(item, expecting('a list'));
  return max === undefined ? items : items.max(max, `has more than the limit of ${max} entries`);
}

export function oneOrMore<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  const items = list(item);
  const listed = (value: unknown): unknown => (Array.isArray(value) || value === undefined ? value : [value]);
  return withForms(z.preprocess(listed, items), [item, items]);
}

/** A table of entries, keyed by names that the author chooses. */
export function named<Item>(item: z.ZodType<Item>): z.ZodType<Record<string, Item>> {
  const entries = z.record(z.string(), item, expecting('names, each with its definition'));
  const isWithinLimit = (record: object): boolean => Object.keys(record).length <= MAX_NAMES;
  return z.preprocess(
    lowerKeys,
    entries.refine(isWithinLimit, `has more than the limit of ${MAX_NAMES} names`),
  );
}

/** Inside braces, a comma in unquoted text starts a new field with no value. */
function unknownFieldMessage(key: string, record: unknown, known: readonly string[]): string {
  if (/^\d+$/.test(key) && isRecord(record) && record[key] === null)
    return `has no field ${quote(key)}; ${USE_A_POINT}`;
  const isRestOfText = isRecord(record) && record[key] === null && nearest(key, known, 1) === null;
  const remedy = isRestOfText
    ? 'if that is part of a text, put the whole text in quotes'
    : suggest(key, known);
  return `has no field ${quote(key)}; ${remedy}`;
}

/** An object that takes these fields and no others. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const known = Object.keys(shape);
  const object = z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => unknownFieldMessage(key, issue.input, known)).join('\n')
        : expecting(`a set of fields (${known.join(', ')})`).error(issue),
  });
  return z.preprocess(lowerKeys, object);
}

/** One of several `forms`, chosen by inspecting the value. Unlike a union, it reports only that form's errors. */
export function chosen<Output>(
  forms: readonly z.ZodType[],
  choose: (value: unknown) => z.ZodType<Output>,
): z.ZodType<Output> {
  const schema = z.unknown().transform((value, context) => {
    const result = choose(value).safeParse(value);
    if (result.success) return result.data;
    for (const issue of result.error.issues) context.addIssue({ ...issue });
    return z.NEVER;
  });
  return withForms(schema, forms);
}

export function refused(message: string, path: PropertyKey[] = []): z.ZodType<never> {
  return z.unknown().transform((_, context) => {
    context.addIssue({ code: 'custom', message, path });
    return z.NEVER;
  });
}

/** An object whose field `tag` says which schema it follows. */
export function tagged<Table extends Record<string, z.ZodType>>(
  tag: string,
  table: Table,
): z.ZodType<z.output<Table[keyof Table]>> {
  const schema = chosen(Object.values(table), (value) => {
    const record = lowerKeys(value);
    if (!isRecord(record)) return refused(`should be a set of fields with a ${tag}, not ${quote(value)}`);
    const name = lowerWord(record[tag]);
    if (typeof name === 'string' && Object.hasOwn(table, name)) return table[name];
    return refused(wrongWord(record[tag], Object.keys(table)), [tag]);
  });
  return schema as z.ZodType<z.output<Table[keyof Table]>>;
}

export const NEWER = 'from a newer Farfall';

/** A format's version number. A file from a newer game gets its own error message. */
export function version(newest: number): z.ZodType<number> {
  const error = expecting(`${newest}, the version of the format`);
  const versions = z.preprocess(unquoteNumber, z.int(error).min(1, error).max(newest, error));
  return chosen([versions], (value) =>
    typeof unquoteNumber(value) === 'number' && Number(value) > newest
      ? refused(`is version ${quote(value)}, ${NEWER}; this one reads version ${newest}`)
      : versions,
  );
}

export interface Fault {
  readonly path: Path;
  readonly message: string;
}

/** Turns Zod issues into sentences that start with the field's name. */
export function faultsOf(error: z.ZodError, subjectOfAll: string): Fault[] {
  return error.issues.flatMap((issue) => {
    const field = issue.path.findLast((key) => typeof key === 'string');
    const isEntry = typeof issue.path.at(-1) === 'number';
    const subject = field === undefined ? subjectOfAll : `${isEntry ? 'an entry of ' : ''}"${field}"`;
    if (issue.code !== 'unrecognized_keys')
      return [{ path: issue.path, message: `${subject} ${issue.message}` }];
    const messages = issue.message.split('\n');
    return issue.keys.map((key, index) => ({
      path: [...issue.path, key],
      message: `${subject} ${messages[index]}`,
    }));
  });
}

/** Replaces any input with `value`. Used to expand a shorthand. */
export function constant(value: unknown): z.ZodType {
  return z.unknown().transform(() => value);
}
