/** Work that pauses at each `yield`, so that it can be spread over frames. */
export type Steps<Result = void> = Generator<void, Result, void>;

export function finishSteps<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** A result that is computed once: in steps ahead of time, or all at once when it is needed. */
export class Precomputed<Result> {
  private inProgress: Steps<Result> | null = null;
  private result: { readonly value: Result } | null = null;

  constructor(private readonly compute: () => Steps<Result>) {}

  /** Goes on from wherever any other caller has got to. */
  *steps(): Steps<Result> {
    while (!this.result) {
      const steps = this.inProgress ?? this.compute();
      // If the step throws, the next caller starts again, and gets the same error.
      this.inProgress = null;
      const step = steps.next();
      if (step.done) this.result = { value: step.value };
      else {
        this.inProgress = steps;
        yield;
      }
    }
    return this.result.value;
  }

  get value(): Result {
    return finishSteps(this.steps());
  }
}
