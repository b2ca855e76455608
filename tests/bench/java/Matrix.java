public class Matrix {
    static double[][] times(double[][] left, double[][] right) {
        int size = left.length;
        double[][] product = new double[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                for (int k = 0; k < size; k++) product[row][column] += left[row][k] * right[k][column];
            }
        }
        return product;
    }

    public static void main(String[] args) {
        int size = 200;
        double[][] matrix = new double[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) matrix[row][column] = 1.0 / (1 + row + column);
        }
        for (int round = 0; round < 3; round++) matrix = times(matrix, matrix);
        double trace = 0;
        for (int i = 0; i < size; i++) trace += matrix[i][i];
        System.out.println(trace);
    }
}
