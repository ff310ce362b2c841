/** `serve` and `cargo xtask site` write it from the messages whose ids start with `page_`. */
declare module "*/catalogue.js" {
  const catalogue: Record<string, string>;
  export default catalogue;
}
