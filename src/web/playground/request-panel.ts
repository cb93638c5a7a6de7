import { callApi } from '../api.ts';
import { createButton, createElement } from '../dom.ts';
import { renderError } from './errors.ts';
import type { RequestFields, State } from './state.ts';

export const BASE_URL = new URL('.', location.href);

/** Shows the latest request of one verb, for only as long as the state still produces that request. */
export class RequestPanel {
  private readonly container: HTMLElement;
  private readonly verb: string;
  private readonly createRequest: (state: State) => RequestFields;
  private controller = new AbortController();
  private requestKey: string | undefined;

  constructor(container: HTMLElement, verb: string, createRequest: (state: State) => RequestFields) {
    this.container = container;
    this.verb = verb;
    this.createRequest = createRequest;
  }

  clearIfStale(state: State): void {
    if (this.requestKey !== undefined && this.requestKey !== this.getRequestKey(state)) this.clearContent();
  }

  clearContent(): void {
    this.controller.abort();
    this.requestKey = undefined;
    this.container.replaceChildren();
  }

  /** `renderResponse` returns the panel's content. Its `signal` aborts when that content is removed. */
  async sendRequest<T>(
    state: State,
    renderResponse: (response: T, elapsedMs: number, signal: AbortSignal) => (Node | string)[],
  ): Promise<void> {
    this.clearContent();
    this.controller = new AbortController();
    this.requestKey = this.getRequestKey(state);
    const [{ signal }, startTime] = [this.controller, performance.now()];
    this.container.append(
      createElement(
        'p',
        { class: 'quiet pending' },
        'Working…',
        createButton('Cancel', () => this.clearContent()),
      ),
    );
    try {
      const response = await callApi<T>(BASE_URL, `v1/${state.kind}/${this.verb}`, this.createRequest(state), signal);
      if (!signal.aborted)
        this.container.replaceChildren(...renderResponse(response, performance.now() - startTime, signal));
    } catch (error) {
      if (!signal.aborted) this.container.replaceChildren(...renderError(error as Error, state));
    }
  }

  private getRequestKey(state: State): string {
    return JSON.stringify([state.kind, this.createRequest(state)]);
  }
}
