export function createClient(url) {
  const get = (path, init?) => fetch(url + path, init);
  const post = (path, body, headers = {}) =>
    get(path, { method: 'POST', headers, body: typeof body === 'string' ? body : JSON.stringify(body) });
  async function postForText(path, body) {
    const response = await post(path, body, { 'Cache-Control': 'no-store' });
    if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
    return response.text();
  }
  const call = async (route, body) => JSON.parse(await postForText(`/v1/${route}`, body));
  return {
    url,
    get,
    post,
    call,
    solve: (kind, body) => call(`${kind}/solve`, body),
    judge: (id, input) => postForText(`/v1/judge/${id}`, input),
    /** Posts `body` and returns "<status> <detail>". The detail is empty for a 2xx response. */
    async getErrorSummary(route, body) {
      const response = await post(`/v1/${route}`, body);
      return `${response.status} ${response.ok ? '' : (await response.json()).detail}`;
    },
  };
}

export function createQuery(fields) {
  const isPlainList = (value) => Array.isArray(value) && value.every((item) => typeof item !== 'object');
  const encodeValue = (value) =>
    typeof value !== 'object' || isPlainList(value) ? String(value) : JSON.stringify(value);
  return new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, encodeValue(value)]));
}
