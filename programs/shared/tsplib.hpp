// The cities count from 0. d[i][j] is the distance between two of them.
//zh 城市从 0 编号。d[i][j] 是两个城市之间的距离。
int n, d[1005][1005];
double x[1005], y[1005];

// A GEO coordinate is written as degrees.minutes.
//zh GEO 坐标写成“度.分”。
double angle(double v) {
  return 3.141592 * (int(v) + 5 * (v - int(v)) / 3) / 180;
}

int length(string type, int i, int j) {
  double square = (x[i] - x[j]) * (x[i] - x[j]) + (y[i] - y[j]) * (y[i] - y[j]);
  if (type == "EUC_2D") return sqrt(square) + 0.5;
  if (type == "CEIL_2D") return ceil(sqrt(square));
  if (type == "ATT") return ceil(sqrt(square / 10));
  double a = cos(angle(y[i]) - angle(y[j]));
  double b = cos(angle(x[i]) - angle(x[j])), c = cos(angle(x[i]) + angle(x[j]));
  return 6378.388 * acos(((1 + a) * b - (1 - a) * c) / 2) + 1;
}

void read_cities() {
  map<string, string> header;
  string key;
  for (string line; getline(cin, line);) {
    replace(line.begin(), line.end(), ':', ' ');
    istringstream words(line);
    if (words >> key) words >> header[key];
    if (key == "NODE_COORD_SECTION" || key == "EDGE_WEIGHT_SECTION") break;
  }
  n = stoi(header["DIMENSION"]);
  string type = header["EDGE_WEIGHT_TYPE"], layout = header["EDGE_WEIGHT_FORMAT"];
  for (int i = 0, number; i < n; i++)
    if (type == "EXPLICIT") {
      int from = layout == "UPPER_ROW" ? i + 1 : layout == "UPPER_DIAG_ROW" ? i : 0;
      int to = layout == "LOWER_DIAG_ROW" ? i + 1 : n;
      for (int j = from; j < to; j++) cin >> d[i][j], d[j][i] = d[i][j];
    } else {
      cin >> number >> x[i] >> y[i];
      for (int j = 0; j < i; j++) d[i][j] = d[j][i] = length(type, i, j);
    }
}
