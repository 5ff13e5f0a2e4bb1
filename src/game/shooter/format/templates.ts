/** Routines with parameters. A line that runs one is compiled as if the template's lines stood in its place. */
import type { Difficulty } from '../../core/mode.ts';
import type { DataFile } from '../../files/data-file.ts';
import { quote } from '../../files/problems.ts';
import { faultsOf, isRecord, type Path } from '../../files/schema.ts';
import { routineSchema, type Line, type Template } from './routine-schema.ts';

/** Templates may run one another, so without a limit a short file could expand without end. */
const MAX_EXPANDED_VALUES = 50_000;

/** Expands the templates that one file runs. */
export class Expander {
  private budget = MAX_EXPANDED_VALUES;

  constructor(
    private readonly file: DataFile,
    private readonly templates: ReadonlyMap<string, Template>,
    private readonly difficulty: Difficulty,
  ) {}

  /** The template's lines with its parameters filled in. On an error, which is recorded at `path`, there are none. */
  linesOf(name: string, values: Record<string, unknown>, path: Path): Line[] {
    const { file, templates } = this;
    const template = templates.get(name);
    file.checkName([...path, 'run'], 'routine with parameters', name, [...templates.keys()]);
    if (!template) return [];
    const unknown = Object.keys(values).filter(
      (key) => !file.checkName(path, 'parameter', key, template.takes),
    );
    const missing = template.takes.filter((key) => !Object.hasOwn(values, key));
    if (missing.length > 0 && unknown.length === 0)
      file.addError(path, `${quote(name)} needs ${missing.map(quote).join(' and ')}; give it under "with"`);
    if (missing.length > 0) return [];
    const result = routineSchema(this.difficulty).safeParse(this.fill(template.steps, values, path));
    if (result.success) return result.data;
    for (const { message } of faultsOf(result.error, 'a line'))
      file.addError(path, `in ${quote(name)}, ${message}`);
    return [];
  }

  private fill(written: unknown, values: Record<string, unknown>, path: Path): unknown {
    if (--this.budget < 0)
      this.file.fail(
        path,
        `the routines that this file runs come to more than the limit of ${MAX_EXPANDED_VALUES} values`,
      );
    if (Array.isArray(written)) return written.map((item) => this.fill(item, values, path));
    if (isRecord(written))
      return Object.fromEntries(
        Object.entries(written).map(([key, item]) => [key, this.fill(item, values, path)]),
      );
    const key =
      typeof written === 'string' && written.startsWith('$') ? written.slice(1).trim().toLowerCase() : null;
    // A value is copied, so that it counts against the limit too.
    return key !== null && Object.hasOwn(values, key) ? this.fill(values[key], {}, path) : written;
  }
}
