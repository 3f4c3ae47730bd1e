import("./stand-alone.jsx");
