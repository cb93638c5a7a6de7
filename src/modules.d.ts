declare module '*.bin' {
  const data: ArrayBuffer;
  export default data;
}

declare module '*.css' {
  const text: string;
  export default text;
}
