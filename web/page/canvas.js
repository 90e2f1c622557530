// The canvas's size, and the notches over it.

const stage = document.getElementById("stage");

export const canvasSize = () => [stage.clientWidth, stage.clientHeight];

// Returns the longest side that WebGL2 can draw here, or 0 without WebGL2.
export function prepareWebGl() {
  // wgpu gets this very context. It draws into a texture of its own, and only copies that to the canvas.
  const gl = document.getElementById("game").getContext("webgl2", { antialias: false, depth: false });
  // Bevy's boxes give all their corners the same flat values. Taking those of the last corner, as WebGL does unless
  // told otherwise, makes Safari rewrite the indices of every draw.
  const provoking = gl?.getExtension("WEBGL_provoking_vertex");
  provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
  return gl ? Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE)) : 0;
}

// An emulated phone reports the real screen's pixels beside its own pixel ratio. winit would take
// that for a tiny window; without the property it multiplies by the ratio instead.
async function distrustEmulatedPixels() {
  const entry = await new Promise((resolve) => {
    const observer = new ResizeObserver(([first]) => (observer.disconnect(), resolve(first)));
    observer.observe(stage);
  });
  const pixels = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(pixels - entry.contentRect.width * devicePixelRatio) > 2) {
    delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  }
}

export async function fitCanvas(limit, send) {
  function fit() {
    // A canvas past the limit would stop the renderer, so it is drawn smaller and stretched.
    const shrink = Math.min(1, (limit - 2) / (Math.max(innerWidth, innerHeight) * devicePixelRatio));
    stage.style.maxWidth = stage.style.maxHeight = `${(limit - 1) / devicePixelRatio}px`;
    stage.style.width = stage.style.height = `${100 * shrink}%`;
    stage.style.transform = shrink < 1 ? `scale(${1 / shrink})` : "";
    const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(document.getElementById("insets"));
    send({ insets: [paddingTop, paddingRight, paddingBottom, paddingLeft].map((length) => shrink * parseFloat(length) || 0) });
  }
  fit();
  addEventListener("resize", fit);
  // Turning a phone half round moves the notch without a resize.
  screen.orientation?.addEventListener("change", () => setTimeout(fit, 300));
  await distrustEmulatedPixels();
}
