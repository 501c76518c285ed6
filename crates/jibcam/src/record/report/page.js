// A frame is [x on the plots, time, camera x, y and subject x, y on the map, a value for each plot].
const set = (element, values) => {
  for (const name in values) element.setAttribute(name, values[name]);
};
document.querySelector("#timeline").addEventListener("pointermove", (event) => {
  const lanes = document.querySelector("#lanes svg");
  const wanted = new DOMPoint(event.x, event.y).matrixTransform(lanes.getScreenCTM().inverse()).x;
  const nearer = (a, b) => (Math.abs(b[0] - wanted) < Math.abs(a[0] - wanted) ? b : a);
  const [x, time, x1, y1, x2, y2, ...values] = recorded.reduce(nearer);
  document.querySelectorAll(".cursor").forEach((line) => set(line, { x1: x, x2: x }));
  set(document.querySelector("#sight"), { x1, y1, x2, y2 });
  set(document.querySelector("#here"), { cx: x1, cy: y1, r: 6 });
  document.querySelector("#lanes output").textContent = time.toFixed(2) + " s";
  document.querySelectorAll(".plot output").forEach((output, index) => {
    output.textContent = values[index] ?? "none";
  });
});
