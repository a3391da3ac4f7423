/** Written by the content build. */
declare module "*.bin" {
  const bytes: ArrayBuffer;
  export default bytes;
}

/** The hashed addresses of the browser build. */
declare module "virtual:client-assets" {
  export const script: string;
  export const scripts: string[];
  export const stylesheet: string;
  export const regularFont: string;
  export const boldFont: string;
}
